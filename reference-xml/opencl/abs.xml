<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>abs</refentrytitle>
    <refmiscinfo class="manual">Integer functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>abs</refname>
    <refname>abs_diff</refname>
    <refpurpose>Absolute value and absolute difference of integers</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>ugentype</type> <function>abs</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>ugentype</type> <function>abs_diff</function></funcdef>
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
        <term><parameter>y</parameter></term>
        <listitem>
          <para>Any integers, of the same type.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>abs</function></term>
        <listitem>
          <para>Computes the absolute value $|x|$ of an integer, as an unsigned number. Even the
            most negative value has a correct result.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>abs_diff</function></term>
        <listitem>
          <para>Computes the distance $|x - y|$ between two integers, with no overflow in the
            subtraction.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-integer.xml"/>
    <para><type>ugentype</type> is the unsigned integer type with the same shape as
      <type>gentype</type>.</para>
    <warning>
      <para>The result is unsigned, which is not so in C. <code>abs(x) - 10</code> wraps around
        instead of going negative, and <function>abs</function> of an <type>int4</type> cannot be
        assigned to an <type>int4</type> without a conversion. For floating-point numbers use
        <citerefentry><refentrytitle>fabs</refentrytitle></citerefentry>.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry><entry>Remark</entry></row>
        </thead>
        <tbody>
          <row><entry><code>abs(-5)</code></entry><entry>5</entry><entry></entry></row>
          <row>
            <entry><code>abs(INT_MIN)</code></entry>
            <entry>2147483648</entry>
            <entry>PoCL 3.1 gets this wrong when the argument is a constant.</entry>
          </row>
          <row><entry><code>abs(-5) - 10</code></entry><entry>4294967291</entry><entry></entry></row>
          <row><entry><code>abs_diff(3u, 10u)</code></entry><entry>7</entry><entry></entry></row>
          <row>
            <entry><code>abs_diff((char)-128, (char)127)</code></entry>
            <entry>255</entry>
            <entry></entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">uint pixel_difference(uchar4 a, uchar4 b)
{
    uchar4 d = abs_diff(a, b);
    return d.x + d.y + d.z + d.w;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>fabs</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>add_sat</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
