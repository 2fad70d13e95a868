/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-KRQK34WK.js";import"./chunk-AIGWXMNQ.js";import"./chunk-H2RNM6DF.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
