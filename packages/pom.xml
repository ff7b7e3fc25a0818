<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tickwood</groupId>
    <artifactId>tickwood-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>tickwood-packages</artifactId>
  <packaging>pom</packaging>
  <description>The command with its own Java runtime: an archive, a Debian package and a wheel.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <!-- The command's archive and the runtime, unpacked. All three packages hold this folder. -->
    <image>${project.build.directory}/image</image>
  </properties>

  <!-- With this scope they order the build, and stay out of the runtime. -->
  <dependencies>
    <dependency>
      <groupId>org.tickwood</groupId>
      <artifactId>tickwood-cli</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>linux</id>
      <activation>
        <os>
          <name>Linux</name>
        </os>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jlink-plugin</artifactId>
            <version>3.2.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>jlink</goal>
                </goals>
                <phase>prepare-package</phase>
                <configuration>
                  <classifier>runtime</classifier>
                  <!-- .ci/package-check fails if a jar needs more. -->
                  <addModules>
                    <addModule>java.logging</addModule>
                    <addModule>java.xml</addModule>
                    <addModule>jdk.charsets</addModule>
                    <addModule>jdk.httpserver</addModule>
                    <addModule>jdk.unsupported</addModule>
                  </addModules>
                  <noHeaderFiles>true</noHeaderFiles>
                  <noManPages>true</noManPages>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.2.0</version>
            <executions>
              <execution>
                <id>image</id>
                <goals>
                  <goal>run</goal>
                </goals>
                <phase>prepare-package</phase>
                <configuration>
                  <exportAntProperties>true</exportAntProperties>
                  <target>
                    <delete dir="${image}"/>
                    <unzip src="../cli/target/tickwood-${project.version}.zip" dest="${image}">
                      <patternset excludes="*/bin/*.cmd"/>
                      <cutdirsmapper dirs="1"/>
                    </unzip>
                    <copy todir="${image}/runtime">
                      <fileset dir="${project.build.directory}/maven-jlink/classifiers/runtime"
                          excludes="bin/keytool,bin/jwebserver,lib/jexec"/>
                    </copy>
                    <chmod dir="${image}" perm="755" includes="bin/*,runtime/bin/*,runtime/lib/jspawnhelper"/>
                    <exec executable="uname" outputproperty="machine" failonerror="true">
                      <arg value="-m"/>
                    </exec>
                    <condition property="debian.machine" value="arm64" else="${os.arch}">
                      <os arch="aarch64"/>
                    </condition>
                    <!-- The newest glibc 2.x whose symbols the runtime uses. -->
                    <exec executable="sh" dir="${image}/runtime" outputproperty="glibc" failonerror="true">
                      <arg value="-c"/>
                      <arg value="grep -rhoaE 'GLIBC_2[.][0-9]+' bin lib | cut -d. -f2 | sort -n | tail -n 1 | grep ."/>
                    </exec>
                  </target>
                </configuration>
              </execution>
              <execution>
                <id>wheel</id>
                <goals>
                  <goal>run</goal>
                </goals>
                <phase>package</phase>
                <configuration>
                  <target>
                    <exec executable="python3" failonerror="true">
                      <arg file="src/wheel/build_wheel.py"/>
                      <arg file="${image}"/>
                      <arg value="${project.version}"/>
                      <arg value="manylinux_2_${glibc}_${machine}"/>
                      <arg file="${project.build.directory}"/>
                    </exec>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <version>3.8.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>single</goal>
                </goals>
                <phase>package</phase>
                <configuration>
                  <finalName>tickwood-${project.version}-linux-${machine}</finalName>
                  <appendAssemblyId>false</appendAssemblyId>
                  <attach>false</attach>
                  <tarLongFileMode>posix</tarLongFileMode>
                  <descriptors>
                    <descriptor>src/assembly/with-runtime.xml</descriptor>
                  </descriptors>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.vafer</groupId>
            <artifactId>jdeb</artifactId>
            <version>1.15</version>
            <executions>
              <execution>
                <goals>
                  <goal>jdeb</goal>
                </goals>
                <phase>package</phase>
                <configuration>
                  <deb>${project.build.directory}/tickwood_${project.version}_${debian.machine}.deb</deb>
                  <controlDir>${project.basedir}/src/deb</controlDir>
                  <changesOut>${project.build.directory}/jdeb/tickwood.changes</changesOut>
                  <skipPOMs>false</skipPOMs>
                  <attach>false</attach>
                  <dataSet>
                    <data>
                      <type>directory</type>
                      <src>${image}</src>
                      <excludes>bin/*,runtime/bin/*,runtime/lib/jspawnhelper,share/**</excludes>
                      <mapper>
                        <type>perm</type>
                        <prefix>/usr/lib/tickwood</prefix>
                      </mapper>
                    </data>
                    <data>
                      <type>directory</type>
                      <src>${image}</src>
                      <includes>bin/*,runtime/bin/*,runtime/lib/jspawnhelper</includes>
                      <mapper>
                        <type>perm</type>
                        <prefix>/usr/lib/tickwood</prefix>
                        <filemode>755</filemode>
                      </mapper>
                    </data>
                    <data>
                      <type>directory</type>
                      <src>${image}/share</src>
                      <mapper>
                        <type>perm</type>
                        <prefix>/usr/share</prefix>
                      </mapper>
                    </data>
                    <data>
                      <type>file</type>
                      <src>${project.basedir}/src/copyright</src>
                      <dst>/usr/share/doc/tickwood/copyright</dst>
                    </data>
                    <data>
                      <type>link</type>
                      <linkName>/usr/bin/tickwood</linkName>
                      <linkTarget>../lib/tickwood/bin/tickwood</linkTarget>
                    </data>
                  </dataSet>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
