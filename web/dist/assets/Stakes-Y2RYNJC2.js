/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-72MWDC3E.js";import"./chunk-7QPFUFSP.js";import"./chunk-QRUQYUUW.js";import"./chunk-4TNUYXEH.js";import"./chunk-G6JNGY3X.js";import"./chunk-TOMQRF26.js";import"./chunk-TTWTENI5.js";import"./chunk-UUO5VVOU.js";import"./chunk-SZPITDVT.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as Stakes};
