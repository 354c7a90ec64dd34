<?xml version="1.0" encoding="UTF-8"?>
<para xmlns="http://docbook.org/ns/docbook">
  <type>gentype</type> is <type>float</type>, <type>float2</type>, <type>float3</type>,
  <type>float4</type>, <type>double</type>, <type>double2</type>, <type>double3</type> or
  <type>double4</type>.</para>
