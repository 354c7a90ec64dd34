<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>nextafter</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>nextafter</refname>
    <refpurpose>The neighbouring floating-point number</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>nextafter</function></funcdef>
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
          <para>Where to start.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>Which way to go. If it equals <parameter>x</parameter>, no step is taken.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Moves one representable number from <parameter>x</parameter> toward
      <parameter>y</parameter>. The size of that step is one ulp, so it grows with $|x|$.</para>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para>The neighbour of zero is subnormal. A device that flushes subnormals may return the
        smallest normal number instead.</para>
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
          <row>
            <entry><code>nextafter(1.0f, 2.0f)</code></entry>
            <entry>1.0000001</entry>
            <entry>One plus <constant>FLT_EPSILON</constant>.</entry>
          </row>
          <row><entry><code>nextafter(1.0f, 0.0f)</code></entry><entry>0.99999994</entry><entry></entry></row>
          <row>
            <entry><code>nextafter(16777216.0f, INFINITY)</code></entry>
            <entry>16777218</entry>
            <entry></entry>
          </row>
          <row><entry><code>nextafter(FLT_MAX, INFINITY)</code></entry><entry>+∞</entry><entry></entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Keeps x in the half-open range [0, limit).
float inside(float x, float limit)
{
    return clamp(x, 0.0f, nextafter(limit, 0.0f));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>floatLimits</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
