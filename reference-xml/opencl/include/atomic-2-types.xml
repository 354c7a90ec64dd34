<?xml version="1.0" encoding="UTF-8"?>
<para xmlns="http://docbook.org/ns/docbook">
  <type>gentype</type> is <type>int</type>, <type>uint</type>, <type>long</type>,
  <type>ulong</type>, <type>float</type> or <type>double</type>.</para>
