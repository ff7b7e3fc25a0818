<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tickwood</groupId>
    <artifactId>tickwood-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>tickwood-testkit</artifactId>
  <description>Scenarios and assertions for testing trees and conditions.</description>

  <dependencies>
    <dependency>
      <groupId>org.tickwood</groupId>
      <artifactId>tickwood-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tickwood</groupId>
      <artifactId>tickwood-workspace</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!--
      Mutation testing of core: mvn -Dquick -Pmutations -pl testkit -am test-compile
      It is here because it needs the conformance cases as well as core's own tests.
      The models of built-in nodes are made once in a JVM, so a mutant in what a node declares (its
      ID, habits or number of children) mostly takes no effect, and is listed as a survivor.
    -->
    <profile>
      <id>mutations</id>
      <properties>
        <targetClasses>org.tickwood.builtin.*,org.tickwood.nav2.*,org.tickwood.engine.*,org.tickwood.check.*,org.tickwood.codegen.*</targetClasses>
        <targetTests>org.tickwood.*Test</targetTests>
        <!-- All but the 400 random trees, which would take most of the time. -->
        <cases>^(?!random/)</cases>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <crossModule>true</crossModule>
              <additionalClasspathElements>
                <element>${project.basedir}/../core/target/test-classes</element>
              </additionalClasspathElements>
              <!-- These take seconds for each mutant that survives, or test other code. -->
              <excludedTestClasses>
                <param>*Propert*</param>
                <param>*LayeringTest</param>
                <param>*SoundnessTest</param>
                <param>*FootprintTest</param>
                <param>*ShuffleTest</param>
                <param>*ConditionAssertionsTest</param>
                <param>org.tickwood.purity.*</param>
                <param>org.tickwood.xml.*</param>
              </excludedTestClasses>
              <excludedGroups>slow</excludedGroups>
              <classpathDependencyExcludes>
                <exclude>net.jqwik:jqwik-engine</exclude>
              </classpathDependencyExcludes>
              <jvmArgs>
                <arg>-XX:TieredStopAtLevel=1</arg>
                <arg>-XX:+UseSerialGC</arg>
                <arg>-Xmx512m</arg>
                <arg>-Dcases=${cases}</arg>
                <!-- Turns on QuickListing. -->
                <arg>-Djunit.jupiter.extensions.autodetection.enabled=true</arg>
              </jvmArgs>
              <outputFormats>HTML,CSV,XML</outputFormats>
              <timeoutConstant>6000</timeoutConstant>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
