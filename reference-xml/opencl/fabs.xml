<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>fabs</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>fabs</refname>
    <refname>copysign</refname>
    <refpurpose>Absolute value and sign transfer for floating-point numbers</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>fabs</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>copysign</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>Supplies the magnitude.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>Supplies the sign. A negative zero counts as negative, and a NaN lends its sign
            bit without making the result NaN.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>fabs</function></term>
        <listitem>
          <para>Clears the sign bit of a floating-point number, giving its absolute value
            $|x|$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>copysign</function></term>
        <listitem>
          <para>Combines the magnitude of <parameter>x</parameter> with the sign bit of
            <parameter>y</parameter>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>Both are exact, for infinities too.</para>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para><citerefentry><refentrytitle>abs</refentrytitle></citerefentry> is only for integers.
        OpenCL C has no <code>fabsf</code>, nor any other name with an <code>f</code> suffix: the
        argument's type selects the precision.</para>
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
          <row><entry><code>fabs(-0.0f)</code></entry><entry>+0.0</entry></row>
          <row><entry><code>fabs(-INFINITY)</code></entry><entry>+∞</entry></row>
          <row><entry><code>copysign(3.0f, -0.0f)</code></entry><entry>-3</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Pulls x toward zero by the threshold, without crossing it.
float shrink(float x, float threshold)
{
    return copysign(fdim(fabs(x), threshold), x);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>abs</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sign</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>signbit</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
