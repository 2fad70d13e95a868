/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-A6GEDF5S.js";import"./chunk-CYI556RD.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
