/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-LMUVX4JV.js";import"./chunk-EY5JOYIW.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
