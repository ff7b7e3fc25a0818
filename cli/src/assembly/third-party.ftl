The folder lib holds these libraries, unchanged.

<#list dependencyMap as entry>
<#assign library = entry.getKey()/>
${library.groupId}:${library.artifactId}:${library.version}
  ${entry.getValue()?join(", ")}<#if library.url??>, ${library.url}</#if>
</#list>

A package that has a folder runtime holds OpenJDK there, under the GPL 2.0 with the Classpath
Exception. Its terms are in runtime/legal, and its version is in runtime/release. Its source is
available at https://github.com/openjdk

Where the libraries' terms are:

Apache-2.0    In LICENSE. Jackson's jars have its NOTICE, and the terms of the code that it
              bundles, in META-INF.
ISC           In d3's jar, as LICENSE.
BSD-2-Clause  In the folder licenses.
              jnacl: Copyright (c) 2011, Neil Alexander T. All rights reserved.
BSD-3-Clause  In the folder licenses.
              ASM: Copyright (c) 2000-2011 INRIA, France Telecom. All rights reserved.
MIT           In the folder licenses.
              tree-sitter: Copyright (c) 2018 Max Brunsfeld
              Its C++ grammar: Copyright (c) 2014 Max Brunsfeld
              Their Java binding: Copyright (c) 2018-2023 Wang Liang
ICU           At https://github.com/tree-sitter/tree-sitter/blob/master/lib/src/unicode/LICENSE
              tree-sitter's routines for UTF-8 and UTF-16 come from ICU:
              Copyright (c) 1991-2019 Unicode, Inc. All rights reserved.
EPL-2.0       In the folder licenses.
              DomTrip's source is available under it at https://github.com/maveniverse/domtrip
MPL-2.0       At https://www.mozilla.org/MPL/2.0/
              JeroMQ's source is available under it at https://github.com/zeromq/jeromq
