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

  <artifactId>onnx</artifactId>
  <description>Neural networks as policies, on ONNX Runtime.</description>

  <dependencies>
    <dependency>
      <groupId>gcas</groupId>
      <artifactId>scenarios</artifactId>
    </dependency>
    <dependency>
      <groupId>com.microsoft.onnxruntime</groupId>
      <artifactId>onnxruntime</artifactId>
      <version>1.23.2</version>
    </dependency>
    <dependency>
      <groupId>com.google.protobuf</groupId>
      <artifactId>protobuf-java</artifactId>
      <version>4.33.0</version>
    </dependency>
  </dependencies>
</project>
