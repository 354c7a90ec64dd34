<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>sign</refentrytitle>
    <refmiscinfo class="manual">Common functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>sign</refname>
    <refpurpose>Sign of a floating-point number, as -1, 0 or 1</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>sign</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>Any value.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Returns 1 for a positive number and -1 for a negative one. A zero comes back with its own
      sign, and NaN gives 0.</para>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para>Zero is a third outcome, so multiplying by <code>sign(x)</code> can wipe out a value.
        <code>copysign(1.0f, x)</code> is always 1 or -1.</para>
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
          <row><entry><code>sign(-7.5f)</code></entry><entry>-1</entry></row>
          <row><entry><code>sign(-0.0f)</code></entry><entry>-0.0</entry></row>
          <row><entry><code>sign(NAN)</code></entry><entry>0</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Dry friction opposes motion, and vanishes at rest.
float friction(float velocity, float strength)
{
    return -strength * sign(velocity);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>copysign</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>signbit</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
