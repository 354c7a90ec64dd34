<?xml version="1.0" encoding="UTF-8"?>
<para xmlns="http://docbook.org/ns/docbook">
  <type>gentype</type> is <type>int</type> or <type>uint</type>.</para>
