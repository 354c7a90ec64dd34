<?xml version="1.0" encoding="UTF-8"?>
<para xmlns="http://docbook.org/ns/docbook">
  <type>gentype</type> is <type>char</type>, <type>char<replaceable>n</replaceable></type>,
  <type>uchar</type>, <type>uchar<replaceable>n</replaceable></type>, <type>short</type>,
  <type>short<replaceable>n</replaceable></type>, <type>ushort</type>,
  <type>ushort<replaceable>n</replaceable></type>, <type>int</type>,
  <type>int<replaceable>n</replaceable></type>, <type>uint</type>,
  <type>uint<replaceable>n</replaceable></type>, <type>long</type>,
  <type>long<replaceable>n</replaceable></type>, <type>ulong</type> or
  <type>ulong<replaceable>n</replaceable></type>.</para>
