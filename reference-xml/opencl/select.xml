<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>select</refentrytitle>
    <refmiscinfo class="manual">Relational functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>select</refname>
    <refname>bitselect</refname>
    <refpurpose>Choose between two values, by component or by bit</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>select</function></funcdef>
        <paramdef><type>gentype</type> <parameter>a</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>b</parameter></paramdef>
        <paramdef><type>igentype</type> <parameter>c</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>select</function></funcdef>
        <paramdef><type>gentype</type> <parameter>a</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>b</parameter></paramdef>
        <paramdef><type>ugentype</type> <parameter>c</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>bitselect</function></funcdef>
        <paramdef><type>gentype</type> <parameter>a</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>b</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>c</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>a</parameter></term>
        <listitem>
          <para>Chosen where the condition is false.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>b</parameter></term>
        <listitem>
          <para>Chosen where the condition is true.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>c</parameter></term>
        <listitem>
          <para>The condition. For <function>select</function>, its components are as wide as those
            of the values: <type>double4</type> goes with <type>long4</type>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>select</function></term>
        <listitem>
          <para>Picks each component from one of two values, like <code>c ? b : a</code>. A vector
            condition is true where its top bit is set, and a scalar one when it is not zero.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>bitselect</function></term>
        <listitem>
          <para>Picks each bit from one of two values: from <parameter>b</parameter> where the mask
            has a 1 and from <parameter>a</parameter> where it has a 0. It works on the bits of
            floating-point values too.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-all.xml"/>
    <para><type>igentype</type> is the signed integer type with the same shape as
      <type>gentype</type>: as many components, of as many bits.</para>
    <para><type>ugentype</type> is the unsigned integer type with the same shape as
      <type>gentype</type>.</para>
    <warning>
      <para>The false value comes first, the reverse of <code>?:</code>. Both values are always
        evaluated, so <function>select</function> cannot guard an out-of-range read.</para>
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
          <row><entry><code>select(10, 20, 1)</code></entry><entry>20</entry><entry></entry></row>
          <row>
            <entry><code>select((int2)(10), (int2)(20), (int2)(-1, 1))</code></entry>
            <entry>(20, 10)</entry>
            <entry>The top bit of 1 is clear.</entry>
          </row>
          <row>
            <entry><code>bitselect(0x00u, 0xFFu, 0x0Fu)</code></entry>
            <entry>15</entry>
            <entry></entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float4 leaky_relu(float4 x)
{
    return select(0.01f * x, x, x &gt; 0.0f);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>any</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>shuffle</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
