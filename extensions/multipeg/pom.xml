<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hanoi</groupId>
    <artifactId>hanoi-parent</artifactId>
    <version>2.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hanoi-multipeg</artifactId>
  <name>Hanoi multipeg solver</name>
  <description>Tower to tower on 4 to 64 pegs.</description>

  <dependencies>
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-api</artifactId>
    </dependency>
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-api</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
