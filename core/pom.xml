<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tickwood</groupId>
    <artifactId>tickwood-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tickwood-core</artifactId>
  <description>The loader, the checker and the engine.</description>

  <dependencies>
    <dependency>
      <groupId>eu.maveniverse.maven.domtrip</groupId>
      <artifactId>domtrip-core</artifactId>
      <version>1.8.0</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
