<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tickwood</groupId>
    <artifactId>tickwood-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>tickwood-cpp</artifactId>
  <description>Reads node types from C++ sources, without compiling them.</description>

  <dependencies>
    <dependency>
      <groupId>org.tickwood</groupId>
      <artifactId>tickwood-workspace</artifactId>
    </dependency>
    <!-- These two share a package, so this module has no descriptor and runs on the class path. -->
    <dependency>
      <groupId>io.github.bonede</groupId>
      <artifactId>tree-sitter</artifactId>
      <version>0.26.6</version>
    </dependency>
    <dependency>
      <groupId>io.github.bonede</groupId>
      <artifactId>tree-sitter-cpp</artifactId>
      <version>0.23.4</version>
    </dependency>
  </dependencies>
</project>
