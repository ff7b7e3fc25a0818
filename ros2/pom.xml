<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tickwood</groupId>
    <artifactId>tickwood-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tickwood-ros2</artifactId>
  <description>ROS 2 topics, services and actions over DDS.</description>

  <dependencies>
    <dependency>
      <groupId>org.tickwood</groupId>
      <artifactId>tickwood-core</artifactId>
    </dependency>
    <!-- Only its JNI classes and native libraries are used, which need just the next two. -->
    <dependency>
      <groupId>us.ihmc</groupId>
      <artifactId>ihmc-pub-sub</artifactId>
      <version>0.20.0</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>us.ihmc</groupId>
      <artifactId>ihmc-native-library-loader</artifactId>
      <version>2.0.3</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>jakarta.xml.bind</groupId>
      <artifactId>jakarta.xml.bind-api</artifactId>
      <version>4.0.2</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <version>4.4.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- IHMC's loader cannot be a module, and only an automatic one can read the class path. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>org.tickwood.ros2</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- -Dinterop adds the tests against real DDS peers, in a namespace that has only loopback. -->
    <profile>
      <id>interop</id>
      <activation>
        <property>
          <name>interop</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <jvm>${project.basedir}/src/test/isolated/bin/java</jvm>
              <environmentVariables>
                <TEST_JAVA_HOME>${java.home}</TEST_JAVA_HOME>
              </environmentVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
