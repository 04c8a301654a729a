<?xml version="1.0" encoding="UTF-8"?>
<!-- A whole plug-in. It is no module of Hanoi's build, so this folder can be copied anywhere. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>gray</artifactId>
  <version>1</version>

  <properties>
    <hanoi.version>2.2.0</hanoi.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <!-- Hanoi supplies the API when it loads the plug-in. -->
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-api</artifactId>
      <version>${hanoi.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- The contract tests. -->
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-api</artifactId>
      <version>${hanoi.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>gray</finalName>
    <plugins>
      <!-- The versions that older Mavens choose know neither Java 17 nor JUnit 5. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.6</version>
      </plugin>
    </plugins>
  </build>
</project>
