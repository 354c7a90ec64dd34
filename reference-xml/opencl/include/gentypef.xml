<?xml version="1.0" encoding="UTF-8"?>
<para xmlns="http://docbook.org/ns/docbook">
  <type>gentypef</type> is <type>float</type> or
  <type>float<replaceable>n</replaceable></type>.</para>
