<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.windlass</groupId>
    <artifactId>windlass</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>windlass-engine-server</artifactId>
  <description>The engine: planning, scheduling, running, journal and artifacts.</description>

  <properties>
    <program>true</program>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.windlass</groupId>
      <artifactId>windlass-proto</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.windlass</groupId>
      <artifactId>windlass-workflow-model</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.windlass</groupId>
      <artifactId>windlass-mesh</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.windlass</groupId>
      <artifactId>windlass-solver-components</artifactId>
    </dependency>
    <dependency>
      <groupId>io.grpc</groupId>
      <artifactId>grpc-netty</artifactId>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.mwiede</groupId>
      <artifactId>jsch</artifactId>
      <version>2.28.8</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.54.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.flywaydb</groupId>
      <artifactId>flyway-core</artifactId>
      <version>13.13.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
