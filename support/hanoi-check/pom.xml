<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hanoi</groupId>
    <artifactId>hanoi-parent</artifactId>
    <version>2.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hanoi-check</artifactId>
  <name>Hanoi checker</name>
  <description>Reads an answer, judges it, and reports.</description>

  <properties>
    <maven.javadoc.skip>false</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-api</artifactId>
    </dependency>
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-io</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-api</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-gather</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-multipeg</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-search</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-variants</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <configuration>
          <rules>
            <bannedDependencies>
              <includes combine.children="append">
                <include>hanoi:hanoi-io</include>
              </includes>
            </bannedDependencies>
          </rules>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
