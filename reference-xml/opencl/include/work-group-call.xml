<?xml version="1.0" encoding="UTF-8"?>
<warning xmlns="http://docbook.org/ns/docbook">
  <para>Every work-item in the group must make the call, as with a
    <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>. One with nothing to
    contribute should pass a neutral value rather than skip it.</para>
</warning>
