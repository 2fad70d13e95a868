/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-VU4CIDLI.js";import"./chunk-2QH2OY5H.js";import"./chunk-H2RNM6DF.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
