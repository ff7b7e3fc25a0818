<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tickwood</groupId>
    <artifactId>tickwood-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tickwood-examples-ros2</artifactId>
  <description>A patrol tree that drives a ROS 2 robot.</description>

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.tickwood</groupId>
      <artifactId>tickwood-ros2</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>org.tickwood.ros2.generator.InterfaceGenerator</mainClass>
              <arguments>
                <argument>${project.build.directory}/generated-sources/ros2</argument>
                <argument>org.tickwood.examples.ros2</argument>
                <argument>${project.basedir}/interfaces</argument>
              </arguments>
              <sourceRoot>${project.build.directory}/generated-sources/ros2</sourceRoot>
              <blockSystemExit>true</blockSystemExit>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
