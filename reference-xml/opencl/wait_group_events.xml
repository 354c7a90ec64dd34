<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>wait_group_events</refentrytitle>
    <refmiscinfo class="manual">Synchronisation and async copies</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>wait_group_events</refname>
    <refpurpose>Wait for asynchronous copies to finish</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>void</type> <function>wait_group_events</function></funcdef>
        <paramdef><type>int</type> <parameter>num_events</parameter></paramdef>
        <paramdef><type>event_t</type> *<parameter>event_list</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>num_events</parameter></term>
        <listitem>
          <para>How many events the list has.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>event_list</parameter></term>
        <listitem>
          <para>Events that
            <citerefentry><refentrytitle>async_work_group_copy</refentrytitle></citerefentry>
            returned. They are released, and cannot be waited for again.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Blocks until the listed copies are complete. Before that, their destinations must not be
      read nor their sources changed. The whole work-group must make the call, with the same
      events.</para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Type</entry><entry>Meaning</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><type>event_t</type></entry>
            <entry>A handle for an asynchronous copy inside a kernel. It lives only in private
              variables, and is unrelated to the host's <code>cl_event</code>.</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <warning>
      <para>Wait for every copy before the kernel returns, the last one out to global memory
        included. Otherwise the result is undefined.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">void load_both(__local float *a, __global const float *from_a,
               __local float *b, __global const float *from_b, size_t count)
{
    event_t copies[2];
    copies[0] = async_work_group_copy(a, from_a, count, 0);
    copies[1] = async_work_group_copy(b, from_b, count, 0);
    wait_group_events(2, copies);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>async_work_group_copy</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
