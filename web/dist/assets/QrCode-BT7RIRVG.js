/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-R3MV56OK.js";import"./chunk-BB66HFYP.js";import"./chunk-H2RNM6DF.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
