/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-V7LUG5TQ.js";import"./chunk-3U3CWV3E.js";import"./chunk-H2RNM6DF.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
