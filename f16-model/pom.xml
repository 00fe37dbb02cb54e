<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gcas</groupId>
    <artifactId>gcas-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>f16-model</artifactId>
  <description>The 13-state plant, air, ground, faults, trim and linearisation.</description>

  <properties>
    <module.name>gcas.model</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>gcas</groupId>
      <artifactId>tables</artifactId>
    </dependency>
    <dependency>
      <groupId>org.hipparchus</groupId>
      <artifactId>hipparchus-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-ddense</artifactId>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-tiff</artifactId>
    </dependency>
  </dependencies>
</project>
