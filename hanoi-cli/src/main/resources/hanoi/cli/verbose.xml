<?xml version="1.0" encoding="UTF-8"?>
<!-- For the command's "verbose" option alone. As logback.xml, it would also configure every program
     that has this jar on its class path. -->
<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <!-- Messages quote users' text, which must not drive the terminal. -->
      <pattern>[%relative ms] %logger{0}: %replace(%.-2000msg){'[\p{Cc}\p{Cf}]', '?'}%n%replace(%ex){'[\p{Cc}\p{Cf}&amp;&amp;[^\n\t]]', '?'}%nopex</pattern>
    </encoder>
  </appender>
  <logger name="hanoi" level="trace"/>
  <root level="warn">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
