<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hanoi</groupId>
    <artifactId>hanoi-parent</artifactId>
    <version>2.2.0</version>
  </parent>

  <artifactId>hanoi-api</artifactId>
  <name>Hanoi API</name>
  <description>The puzzle, its rules, and the services that solve it and take its moves.</description>

  <properties>
    <maven.javadoc.skip>false</maven.javadoc.skip>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>testkit</id>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <!-- The other modules resolve this jar even when tests are not compiled. -->
              <skip>false</skip>
              <includes>
                <include>hanoi/testkit/**</include>
                <include>hanoi/fixtures/**</include>
              </includes>
              <excludes>
                <exclude>**/*Test*.class</exclude>
              </excludes>
              <archive>
                <manifestEntries>
                  <Automatic-Module-Name>hanoi.testkit</Automatic-Module-Name>
                </manifestEntries>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
