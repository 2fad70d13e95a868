/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-7LRHUAV4.js";import"./chunk-LOR53GEC.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
