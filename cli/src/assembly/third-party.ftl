<#-- Makes THIRD-PARTY.txt from the libraries that Maven puts into gcas.jar. The build stops at one
     that is neither under the Apache licence alone nor listed here with its terms. -->
<#assign terms = {
  "org.jfree": "GNU Lesser General Public License 2.1 or later: licenses/LGPL-2.1.txt, and see below",
  "ch.randelshofer": "MIT License: licenses/fastdoubleparser/META-INF/LICENSE",
  "de.siegmar": "MIT License: licenses/fastcsv/META-INF/LICENSE",
  "com.microsoft.onnxruntime": "MIT License: licenses/ONNX-Runtime.txt, and licenses/onnxruntime/ThirdPartyNotices.txt",
  "com.google.protobuf": "BSD 3-Clause License: licenses/Protocol-Buffers.txt",
  "com.twelvemonkeys.common": "BSD 3-Clause License: licenses/TwelveMonkeys.txt",
  "com.twelvemonkeys.imageio": "BSD 3-Clause License: licenses/TwelveMonkeys.txt",
  "net.sf.jasperreports": "Only the font DejaVu Sans is taken from it, under the Bitstream Vera and Arev licences:\n  licenses/jasperreports-fonts/net/sf/jasperreports/fonts/dejavu/LICENSE"
}>
Third-party software in gcas

lib/gcas.jar holds the libraries below, with their code unchanged. Where a library comes with
licences and notices of its own, they are in the folder of its name under licenses/.

<#list dependencyMap as entry>
<#assign library = entry.getKey() licences = entry.getValue()>
${library.groupId}:${library.artifactId}:${library.version}
<#if terms[library.groupId]??>
  ${terms[library.groupId]}
<#elseif licences?size == 1 && licences[0]?matches(".*Apache.*2.*")>
  Apache License 2.0: licenses/Apache-2.0.txt
<#else>
  <#stop "add the terms of ${library.id} (${licences?join(', ')}) to cli/src/assembly/third-party.ftl">
</#if>
</#list>

JFreeChart

gcas draws its charts with JFreeChart, (C) Copyright 2000-present, by David Gilbert and
Contributors. Its source is the jfreechart sources jar in licenses/. To run gcas with another or a
changed JFreeChart, put that first on the class path (on Windows, with ; for :):

  java -cp your-jfreechart.jar:lib/gcas.jar gcas.cli.Main run dive
