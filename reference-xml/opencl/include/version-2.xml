<?xml version="1.0" encoding="UTF-8"?>
<note xmlns="http://docbook.org/ns/docbook">
  <para>This needs OpenCL C 2.0: build with <code>-cl-std=CL2.0</code>. Version 3.0 makes parts of
    it optional again, so check the device's features there.</para>
</note>
