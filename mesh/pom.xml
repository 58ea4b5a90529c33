<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.windlass</groupId>
    <artifactId>windlass</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>windlass-mesh</artifactId>
  <description>Mesh reading and rendering in a worker process: the only place where VTK loads.</description>

  <properties>
    <program>true</program>
    <vtk.jar>/usr/share/java/vtk9.jar</vtk.jar>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.windlass</groupId>
      <artifactId>windlass-proto</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>with-vtk</id>
      <activation>
        <file>
          <exists>/usr/share/java/vtk9.jar</exists>
        </file>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.vtk</groupId>
          <artifactId>vtk</artifactId>
          <version>9.1</version>
          <scope>system</scope>
          <systemPath>${vtk.jar}</systemPath>
          <optional>true</optional>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>without-vtk</id>
      <activation>
        <file>
          <missing>/usr/share/java/vtk9.jar</missing>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <excludes>
                <exclude>**/mesh/vtk/**</exclude>
              </excludes>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
