<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tickwood</groupId>
    <artifactId>tickwood-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>tickwood-ros2</artifactId>
  <description>ROS 2 topics, services and actions over DDS.</description>

  <dependencies>
    <dependency>
      <groupId>org.tickwood</groupId>
      <artifactId>tickwood-core</artifactId>
    </dependency>
    <!-- Only its JNI classes and native libraries are used, which need nothing else. -->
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
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>2.5</version>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <version>4.4.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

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
