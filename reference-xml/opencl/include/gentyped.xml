<?xml version="1.0" encoding="UTF-8"?>
<para xmlns="http://docbook.org/ns/docbook">
  <type>gentyped</type> is <type>double</type> or
  <type>double<replaceable>n</replaceable></type>.</para>
