<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>rotate</refentrytitle>
    <refmiscinfo class="manual">Integer functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>rotate</refname>
    <refpurpose>Rotate the bits of an integer to the left</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>rotate</function></funcdef>
        <paramdef><type>gentype</type> <parameter>v</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>i</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>v</parameter></term>
        <listitem>
          <para>The bits to rotate.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>i</parameter></term>
        <listitem>
          <para>How many places, taken modulo the width $w$ of one component.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Shifts <parameter>v</parameter> left, feeding the bits that fall off the top back in at
      the bottom. To rotate right by $k$, rotate left by $w - k$.</para>
    <xi:include href="include/gentype-integer.xml"/>
    <warning>
      <para>The count must have the same type as the value. With a <type>uint</type>, write
        <code>rotate(v, 13u)</code>: a plain 13 makes the call ambiguous.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row><entry><code>rotate(0x80000001u, 1u)</code></entry><entry>3</entry></row>
          <row><entry><code>rotate((uchar)0x0F, (uchar)4)</code></entry><entry>240</entry></row>
          <row><entry><code>rotate(5u, 32u)</code></entry><entry>5</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">uint hash_step(uint state, uint word)
{
    return rotate(state ^ word, 13u) * 0x9E3779B1u;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>clz</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>operators</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
