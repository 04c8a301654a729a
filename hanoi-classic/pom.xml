<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hanoi</groupId>
    <artifactId>hanoi-parent</artifactId>
    <version>2.2.0</version>
  </parent>

  <artifactId>hanoi-classic</artifactId>
  <name>Hanoi classic solver</name>
  <description>Tower to tower on three pegs, by relabelling.</description>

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
