<?xml version="1.0" encoding="UTF-8"?>
<para xmlns="http://docbook.org/ns/docbook">
  <type>gentypef</type> is <type>float</type>, <type>float2</type>, <type>float3</type> or
  <type>float4</type>.</para>
