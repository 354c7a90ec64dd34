<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>fmod</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>fmod</refname>
    <refname>remainder</refname>
    <refname>remquo</refname>
    <refpurpose>Floating-point remainder of a division</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>fmod</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>remainder</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float</type> <function>remquo</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>float</type> <parameter>y</parameter></paramdef>
        <paramdef>__global <type>int</type> *<parameter>quo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float</type> <function>remquo</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>float</type> <parameter>y</parameter></paramdef>
        <paramdef>__local <type>int</type> *<parameter>quo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float</type> <function>remquo</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>float</type> <parameter>y</parameter></paramdef>
        <paramdef>__private <type>int</type> *<parameter>quo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>remquo</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
        <paramdef>__global <type>int<replaceable>n</replaceable></type> *<parameter>quo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>remquo</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
        <paramdef>__local <type>int<replaceable>n</replaceable></type> *<parameter>quo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>remquo</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
        <paramdef>__private <type>int<replaceable>n</replaceable></type> *<parameter>quo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double</type> <function>remquo</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>double</type> <parameter>y</parameter></paramdef>
        <paramdef>__global <type>int</type> *<parameter>quo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double</type> <function>remquo</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>double</type> <parameter>y</parameter></paramdef>
        <paramdef>__local <type>int</type> *<parameter>quo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double</type> <function>remquo</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>double</type> <parameter>y</parameter></paramdef>
        <paramdef>__private <type>int</type> *<parameter>quo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double<replaceable>n</replaceable></type> <function>remquo</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
        <paramdef>__global <type>int<replaceable>n</replaceable></type> *<parameter>quo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double<replaceable>n</replaceable></type> <function>remquo</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
        <paramdef>__local <type>int<replaceable>n</replaceable></type> *<parameter>quo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double<replaceable>n</replaceable></type> <function>remquo</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
        <paramdef>__private <type>int<replaceable>n</replaceable></type> *<parameter>quo</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The dividend. Infinity gives NaN.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The divisor. Zero gives NaN, and infinity leaves a finite <parameter>x</parameter>
            unchanged.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>quo</parameter></term>
        <listitem>
          <para>Receives the lowest seven bits of the quotient $k$, signed like $x / y$.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>fmod</function></term>
        <listitem>
          <para>Computes the remainder $x - k y$, where $k$ is $x / y$ rounded toward zero. It has
            the sign of <parameter>x</parameter> and a magnitude below $|y|$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>remainder</function></term>
        <listitem>
          <para>Computes the IEEE 754 remainder $x - k y$, where $k$ is $x / y$ rounded to nearest,
            ties to even. Its magnitude is at most $|y| / 2$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>remquo</function></term>
        <listitem>
          <para>Computes the same value as <function>remainder</function>, and also stores the low
            bits of the quotient. They are enough to tell which quadrant or octant an angle was
            in.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>All three are exact. The <code>%</code> operator accepts only integers.</para>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para>Neither function wraps into $[0, y)$. <function>fmod</function> is negative for a
        negative dividend, and <function>remainder</function> can be negative when both arguments
        are positive.</para>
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
          <row><entry><code>fmod(5.0f, 3.0f)</code></entry><entry>2</entry><entry></entry></row>
          <row><entry><code>fmod(-5.0f, 3.0f)</code></entry><entry>-2</entry><entry></entry></row>
          <row><entry><code>remainder(5.0f, 3.0f)</code></entry><entry>-1</entry><entry></entry></row>
          <row>
            <entry><code>remquo(7.0f, 2.0f, &amp;i)</code></entry>
            <entry>-1</entry>
            <entry><code>i</code> is 4</entry>
          </row>
          <row><entry><code>fmod(1.0f, 0.0f)</code></entry><entry>NaN</entry><entry></entry></row>
          <row><entry><code>fmod(2.0f, INFINITY)</code></entry><entry>2</entry><entry></entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// The shortest turn between two headings, from -180 to 180 degrees.
float heading_change(float from, float to)
{
    return remainder(to - from, 360.0f);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>fract</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floor</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
