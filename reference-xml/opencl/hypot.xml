<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>hypot</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>hypot</refname>
    <refpurpose>Hypotenuse, safe from overflow</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>hypot</function></funcdef>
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
          <para>The two legs of a right triangle. Their signs are ignored.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Computes $\sqrt{x^2 + y^2}$ within 4 ulp, even when the squares themselves would overflow
      or underflow. One infinite argument makes the result $+\infty$, even if the other is
      NaN.</para>
    <xi:include href="include/gentype-float.xml"/>
    <note>
      <para>Given vectors, it returns a vector of separate hypotenuses. The size of one vector is
        <citerefentry><refentrytitle>length</refentrytitle></citerefentry>.</para>
    </note>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry><entry>Remark</entry></row>
        </thead>
        <tbody>
          <row><entry><code>hypot(3.0f, -4.0f)</code></entry><entry>≈ 5</entry><entry></entry></row>
          <row>
            <entry><code>hypot(3e30f, 4e30f)</code></entry>
            <entry>≈ 5e30</entry>
            <entry>The squares exceed <constant>FLT_MAX</constant>.</entry>
          </row>
          <row><entry><code>hypot(INFINITY, NAN)</code></entry><entry>+∞</entry><entry></entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void magnitude(__global const float *re, __global const float *im, __global float *out)
{
    size_t i = get_global_id(0);
    out[i] = hypot(re[i], im[i]);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>length</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atan2</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
