<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>fdim</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>fdim</refname>
    <refpurpose>Positive difference</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>fdim</function></funcdef>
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
          <para>The value to subtract from.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The amount to subtract.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Computes $\max(x - y, 0)$, correctly rounded: the amount by which <parameter>x</parameter>
      exceeds <parameter>y</parameter>, or +0 if it does not.</para>
    <xi:include href="include/gentype-float.xml"/>
    <note>
      <para>A NaN in either argument comes through, whereas <code>fmax(x - y, 0.0f)</code> would
        turn it into 0.</para>
    </note>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row><entry><code>fdim(5.0f, 3.0f)</code></entry><entry>2</entry></row>
          <row><entry><code>fdim(3.0f, 5.0f)</code></entry><entry>+0.0</entry></row>
          <row><entry><code>fdim(NAN, 1.0f)</code></entry><entry>NaN</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float call_payoff(float price, float strike)
{
    return fdim(price, strike);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>fmax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_sat</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
