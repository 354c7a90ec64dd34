<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>nan</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>nan</refname>
    <refpurpose>Make a quiet NaN</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>float</type> <function>nan</function></funcdef>
        <paramdef><type>uint</type> <parameter>nancode</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>nan</function></funcdef>
        <paramdef><type>uint<replaceable>n</replaceable></type> <parameter>nancode</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double</type> <function>nan</function></funcdef>
        <paramdef><type>ulong</type> <parameter>nancode</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double<replaceable>n</replaceable></type> <function>nan</function></funcdef>
        <paramdef><type>ulong<replaceable>n</replaceable></type> <parameter>nancode</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>nancode</parameter></term>
        <listitem>
          <para>A payload for the significand. The device is free to ignore it.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Returns a quiet not-a-number value. The width of the argument selects the precision of the
      result.</para>
    <warning>
      <para>The argument is an unsigned integer, where C takes a string. <code>nan(0)</code> is
        ambiguous and does not compile: write <code>nan(0u)</code>, or use the constant
        <constant>NAN</constant>.</para>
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
          <row><entry><code>nan(0u)</code></entry><entry>NaN</entry></row>
          <row><entry><code>sizeof(nan(0ul))</code></entry><entry>8</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void mark_missing(__global float *readings, float sentinel)
{
    size_t i = get_global_id(0);
    if (readings[i] == sentinel)
        readings[i] = nan(0u);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>isnan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mathConstants</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
