<?xml version="1.0" encoding="UTF-8"?>
<para xmlns="http://docbook.org/ns/docbook">
  <type>atomic_gentype</type> is the atomic type that holds a <type>gentype</type>. The 64-bit
  ones need the extensions named under
  <citerefentry><refentrytitle>memory_order</refentrytitle></citerefentry>.</para>
