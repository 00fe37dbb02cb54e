<?xml version="1.0" encoding="UTF-8"?>
<!-- What users install. The launchers lie at the top, as in a checkout, so the docs fit both. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0"
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>

  <files>
    <file>
      <source>src/dist/gcas</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>../examples/learning/run.sh</source>
      <outputDirectory>examples/learning</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/gcas.jar</source>
      <outputDirectory>lib</outputDirectory>
    </file>
    <file>
      <source>../scenarios/src/main/resources/gcas/scenarios/scenario.schema.json</source>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>src/dist</directory>
      <outputDirectory/>
      <excludes>
        <exclude>gcas</exclude>
      </excludes>
    </fileSet>
    <fileSet>
      <directory>${dist.generated}</directory>
      <outputDirectory/>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory/>
      <includes>
        <include>*.md</include>
        <include>LICENSE*</include>
        <include>docs/**</include>
        <include>examples/**</include>
      </includes>
      <excludes>
        <exclude>examples/check</exclude>
        <exclude>examples/setup.cfg</exclude>
        <exclude>examples/learning/run.sh</exclude>
        <exclude>**/.*/**</exclude>
        <exclude>**/__pycache__/**</exclude>
        <exclude>**/out/**</exclude>
        <exclude>**/target/**</exclude>
      </excludes>
    </fileSet>
  </fileSets>

  <!-- Each library's own licences and notices, which would collide inside one jar. -->
  <dependencySets>
    <dependencySet>
      <outputDirectory>licenses/${artifact.artifactId}</outputDirectory>
      <excludes>
        <exclude>gcas:*</exclude>
      </excludes>
      <useProjectArtifact>false</useProjectArtifact>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>**/*LICENSE*</include>
          <include>**/*NOTICE*</include>
          <include>ThirdPartyNotices.txt</include>
          <include>license/*</include>
        </includes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
