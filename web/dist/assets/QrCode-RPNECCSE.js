/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-CEPL3YAJ.js";import"./chunk-SHJ3FHEF.js";import"./chunk-45KK34EY.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
