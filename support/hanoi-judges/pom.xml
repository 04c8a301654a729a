<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hanoi</groupId>
    <artifactId>hanoi-parent</artifactId>
    <version>2.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hanoi-judges</artifactId>
  <name>Hanoi judges</name>
  <description>One class for each online judge's problem.</description>

  <properties>
    <!-- Its tests multiply large numbers, which only the optimizing compiler does quickly. -->
    <argLine>-XX:+UseSerialGC</argLine>
  </properties>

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
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-io</artifactId>
    </dependency>
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-classic</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-gather</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>hanoi</groupId>
      <artifactId>hanoi-bigcount</artifactId>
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
