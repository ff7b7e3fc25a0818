<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tickwood</groupId>
    <artifactId>tickwood-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>tickwood-monitor</artifactId>
  <description>Traces, logs, the Groot2 protocol and the viewer.</description>

  <dependencies>
    <dependency>
      <groupId>org.tickwood</groupId>
      <artifactId>tickwood-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.zeromq</groupId>
      <artifactId>jeromq</artifactId>
      <version>0.6.0</version>
    </dependency>
    <dependency>
      <groupId>org.msgpack</groupId>
      <artifactId>msgpack-core</artifactId>
      <version>0.9.12</version>
    </dependency>
    <!-- The page embeds the one bundled script, so d3's separate modules are not needed. -->
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>d3</artifactId>
      <version>7.9.0</version>
      <scope>runtime</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-firefox-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.tickwood</groupId>
      <artifactId>tickwood-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <TEST_JAVA_HOME>${java.home}</TEST_JAVA_HOME>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <!-- Either adds the tests with browsers and ZeroMQ, in a namespace that has only loopback. -->
  <profiles>
    <profile>
      <id>interop</id>
      <activation>
        <property>
          <name>interop</name>
        </property>
      </activation>
      <properties>
        <jvm>${project.basedir}/../ros2/src/test/isolated/bin/java</jvm>
      </properties>
    </profile>
    <profile>
      <id>ci</id>
      <activation>
        <property>
          <name>env.CI</name>
          <value>true</value>
        </property>
      </activation>
      <properties>
        <jvm>${project.basedir}/../ros2/src/test/isolated/bin/java</jvm>
      </properties>
    </profile>
  </profiles>
</project>
