<?xml version="1.0" encoding="UTF-8"?>
<para xmlns="http://docbook.org/ns/docbook">
  <type>gentype</type> is <type>float</type>, <type>float<replaceable>n</replaceable></type>,
  <type>double</type> or <type>double<replaceable>n</replaceable></type>.</para>
