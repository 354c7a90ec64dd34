<?xml version="1.0" encoding="UTF-8"?>
<warning xmlns="http://docbook.org/ns/docbook">
  <para>True is 1 for a scalar but -1, all bits set, in each component of a vector. False is always
    0. Never compare the result with 1; hand vector results to
    <citerefentry><refentrytitle>any</refentrytitle></citerefentry>, <code>all</code> or
    <citerefentry><refentrytitle>select</refentrytitle></citerefentry>.</para>
</warning>
