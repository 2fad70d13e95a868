/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-ATGGOX4A.js";import"./chunk-WQWWTDM7.js";import"./chunk-H2RNM6DF.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
